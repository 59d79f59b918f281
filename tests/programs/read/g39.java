import java.util.*;
import java.math.BigInteger;
public class Main{
	static int n,m,x,y,cishu;
	static BigInteger[][] bei=new BigInteger[25][25];
	static boolean pengma(int a,int b){
		int p=Math.abs(a-x),q=Math.abs(b-y);
		return p+q==0||(p+q==3&&p!=0);
	}
	static BigInteger qiu(int a,int b){
		if(a>n||b>m)return BigInteger.ZERO;
		if(a==n&&b==m)return BigInteger.ONE;
		if(pengma(a,b))return BigInteger.ZERO;
		if(bei[a][b]==null){
			bei[a][b]=qiu(a+1,b).add(qiu(a,b+1));
		}
		return bei[a][b];
	}
	public static void main(String[] args){
		Scanner in=new Scanner(System.in);
		n=in.nextInt();m=in.nextInt();
		x=in.nextInt();y=in.nextInt();
		//long t=System.currentTimeMillis();
		System.out.print(qiu(0,0));
	}
}
