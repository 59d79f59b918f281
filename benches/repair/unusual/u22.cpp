#include<iostream>
#include<cstdlib>
using namespace std;
class Zu{
public:
  long long **t;int H,W;int hx=0,hy=0;int debug;
  Zu(int h,int w,int hx,int hy){
    H=h;W=w;hx=hx;hy=hy;
    t=new long long*[H+5];
    for(int i=0;i<H+5;i++)t[i]=new long long[W+5]();
  }
  bool chi(int i,int j){return (i==hx&&j==hy)||abs(i-hx)*abs(j-hy)==2;}
  void show(){for(int i=0;i<=H;i++){for(int j=0;j<=W;j++)cout<<t[i][j]<<"\t";cout<<endl;}}
  void go(){
    for(int i=0;i<=H;i++)for(int j=0;j<=W;j++){
      int st=i+j;
      if(st=0)t[i][j]=1;
      else if(chi(i,j))t[i][j]=0;
      else t[i][j]=(i?t[i-1][j]:0)+(j?t[i][j-1]:0);
    }
  }
};
int main(){
  int a,b,c,d;cin>>a>>b>>c>>d;
  Zu *z=new Zu(a,b,c,d);
  z->go();
  //z->show();
  cout<<z->t[a][b-1]<<endl;
  return 0;
}
